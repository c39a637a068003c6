import pytest

from domain.aggregates.encounter import Encounter
from domain.fs3.fight import Fs3Fight
from domain.fs3.sheet import Convalescent, Fs3Sheet
from tests.support.game import Game
from tests.support.laws import play_defaults_to_the_end, random_play


def invariants(game):
    sheets = game.world.all(Fs3Sheet)
    assert {each.id for each in game.world.all(Convalescent)} == {s.id for s in sheets if s.wounds}
    assert all(0 <= sheet.luck <= 3 for sheet in sheets)
    for fight in game.world.all(Fs3Fight):
        assert list(fight.fighters) == game.get(Encounter, fight.id).present
        for id, fighter in fight.fighters.items():
            assert 0 <= fighter.stress <= 5
            assert not (fighter.mount and fighter.vehicle)
            assert not (fighter.knocked_out and fighter.action)
            assert all((weapon.ammo or 0) >= 0 for weapon in fighter.weapons.values())
            assert not fighter.pilot or fight.pilot_of(fighter.vehicle) == id
            if fighter.held_by:
                hold = fight.fighters[fighter.held_by].action
                assert (hold.kind, hold.targets) == ("subdue", (id,))


@pytest.mark.parametrize("seed", range(3))
def test_random_play_of_the_scenario_keeps_the_laws(seed):
    random_play(Game("stagecoach", seed=seed), seed, 80, invariants)


@pytest.mark.parametrize("seed", range(3))
def test_defaults_end_the_scenario(seed):
    invariants(play_defaults_to_the_end("stagecoach", seed, 300))
