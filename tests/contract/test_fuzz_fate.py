from tests.contract.fuzzing import fuzz_commands


def test_fate_commands_keep_the_contract(server):
    fuzz_commands(server, "fate", ["high-noon", "saloon-brawl"])
