"""A correction's report, as the GM reads it."""

from typing import Any

from msgspec import Struct

from adapters.aggregates import aggregate
from domain.corrections.report import FreshRoll, Replayed, Report
from domain.corrections.retelling import Dropped
from domain.play import Played
from domain.records import Past
from domain.summaries import summarize
from domain.world import World


class Told(Struct, frozen=True):
    position: int
    summary: str


class Difference(Struct, frozen=True):
    """Null is an aggregate outside the working state: one not yet made, or an ended encounter."""

    aggregate: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class Review(Struct, frozen=True):
    """What a correction did or, in a preview, would do. A preview's fresh dice are throwaways."""

    voided: list[Told]
    restored: list[Told]
    replayed: list[Replayed]
    dropped: list[Dropped]
    defaulted: list[int]
    rolled_afresh: list[FreshRoll]
    changes: list[Difference]


def review_of(report: Report, past: Past, before: World, played: Played) -> Review:
    def told(positions: list[int], world: World) -> list[Told]:
        return [Told(at, summarize(past.entry(at).events, world.name_of)) for at in positions]

    return Review(
        told(report.voided, before),
        told(report.restored, played.world),
        report.replayed,
        report.dropped,
        report.defaulted,
        report.rolled_afresh,
        [
            Difference(id, aggregate(id, before), aggregate(id, played.world))
            for id in report.changed
        ],
    )
