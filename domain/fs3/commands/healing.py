"""First aid between fights, doctors, and wounds by the GM's say-so."""

from domain.commands import CharacterCommand, Command
from domain.errors import Refused
from domain.fs3 import recovery, wounds
from domain.fs3.abilities import fight_of
from domain.fs3.combat.battle import Battle
from domain.fs3.sheet import (
    EVERYMAN,
    Convalescent,
    DoctorChanged,
    Fs3Sheet,
    WoundLevel,
    sheet_of,
)
from domain.fs3.tables import TABLES
from domain.names import resolve
from domain.table import Table
from domain.values import Id, Name


class GiveFirstAid(CharacterCommand, frozen=True, tag="fs3.first_aid"):
    """Roll Medicine to start the patient's worst fresh wound healing. A failure may be retried."""

    example = {"character": "doc", "patient": "kaoru"}

    patient: Id
    resource_die: bool = False


def give_first_aid(table: Table, command: GiveFirstAid) -> None:
    healer, patient = command.character, command.patient
    for id in (healer, patient):
        table.get(Fs3Sheet, id)
        if fight_of(table, id):
            detail = f"{table.name(id)} is in a fight, where first aid is the Treat action."
            raise Refused("in_encounter", detail)
    recovery.require_treatable(table, healer, patient)
    favor = None
    if command.resource_die:
        table.resource_dice.require(table, healer)
        favor = table.resource_dice.spend(table, healer)
    recovery.treat(table, healer, patient, favor)


class TakePatient(CharacterCommand, frozen=True, tag="fs3.take_patient"):
    """Care for a patient, who then heals two points a day until whole.

    A doctor is a player character, and takes one patient for every two points of Medicine.
    """

    example = {"character": "doc", "patient": "kaoru"}

    patient: Id


def take_patient(table: Table, command: TakePatient) -> None:
    doctor, patient = table.character(command.character), table.get(Fs3Sheet, command.patient)
    medicine = table.tables(TABLES).roles.medicine
    most = table.get(Fs3Sheet, doctor.id).skills.get(medicine, EVERYMAN) // 2
    if doctor.npc:
        raise Refused("npc_doctor", "Only a player character's care speeds healing.")
    if not patient.wounds:
        raise Refused("not_wounded", f"{table.name(patient.id)} has no wounds to care for.")
    if patient.doctor == doctor.id:
        raise Refused("already_patient", f"{doctor.name} is already caring for them.")
    if (
        sum(sheet_of(table, each.id).doctor == doctor.id for each in table.all(Convalescent))
        >= most
    ):
        detail = f"A doctor takes half their {medicine} in patients: {most} for {doctor.name}."
        raise Refused("too_many_patients", detail)
    table.emit(DoctorChanged(patient.id, doctor.id))


class DischargePatient(CharacterCommand, frozen=True, tag="fs3.discharge_patient"):
    """Stop caring for a patient, to make room for another."""

    example = {"character": "doc", "patient": "kaoru"}

    patient: Id


def discharge_patient(table: Table, command: DischargePatient) -> None:
    doctor, patient = table.character(command.character), table.get(Fs3Sheet, command.patient)
    if patient.doctor != doctor.id:
        raise Refused("not_patient", f"{table.name(patient.id)} is not in {doctor.name}'s care.")
    table.emit(DoctorChanged(patient.id, None))


class InflictWound(Command, frozen=True, tag="fs3.inflict_wound"):
    """Wound a character by ruling. In a fight it counts toward this turn's knockout check."""

    example = {"character": "kaoru", "level": "Impaired", "cause": "Rockslide"}

    character: Id
    level: WoundLevel
    cause: Name
    location: Name | None = None
    stun: bool = False


def inflict_wound(table: Table, command: InflictWound) -> None:
    id = table.get(Fs3Sheet, command.character).id
    fight = fight_of(table, id)
    wound = wounds.new_wound(
        table, id, command.level, command.location, command.cause, stun=command.stun, fight=fight
    )
    wounds.suffer(table, id, wound)
    if fight:
        Battle.of(table, id).mark_hurt(id)


class HealWound(Command, frozen=True, tag="fs3.heal_wound"):
    """Heal one wound outright, by the id that the sheet gives it."""

    example = {"character": "kaoru", "wound": "wound-kaoru-21"}

    character: Id
    wound: Name


def heal_wound(table: Table, command: HealWound) -> None:
    sheet = table.get(Fs3Sheet, command.character)
    by_id = {wound.id: wound for wound in sheet.wounds}
    wounds.heal(table, sheet.id, by_id[resolve(command.wound, by_id, "wound", "/wound")])
