"""Where each released name lives today."""

MOVED_MODULES = {
    "games.tables.actions": "games.tables.operations.actions",
    "games.tables.addresses": "games.tables.views.addresses",
    "games.tables.afterwards": "games.tables.views.finished",
    "games.tables.board": "games.tables.render.board",
    "games.tables.broadcast": "games.tables.live.broadcast",
    "games.tables.changes": "games.tables.operations.commit",
    "games.tables.consumer": "games.tables.views.consumer",
    "games.tables.exchange": "games.tables.operations.dispatch",
    "games.tables.journal": "games.tables.play.journal",
    "games.tables.lookback": "games.tables.render.lookback",
    "games.tables.making": "games.tables.operations.create",
    "games.tables.messages": "games.tables.play.protocol",
    "games.tables.notices": "games.tables.render.notices",
    "games.tables.panels": "games.tables.views.panels",
    "games.tables.parts": "games.tables.render.fragments",
    "games.tables.presence": "games.tables.live.presence",
    "games.tables.refusals": "games.tables.play.refusals",
    "games.tables.rows": "games.tables.storage.serialize",
    "games.tables.scene": "games.tables.render.context",
    "games.tables.seating": "games.tables.play.seating",
    "games.tables.state": "games.tables.play.state",
    "games.tables.statements": "games.tables.storage.sql",
    "games.tables.stencils": "games.compat.deprecated",
    "games.tables.steps": "games.tables.render.steps",
    "games.tables.store": "games.tables.storage.store",
    "games.tables.turns": "games.tables.play.turns",
    "games.tables.updates": "games.tables.render.updates",
    "games.tables.versions": "games.compat.deprecated",
    "games.tables.waiting": "games.tables.storage.queries",
    "games.tables.wording.language": "games.compat.deprecated",
    "games.tables.workers": "games.tables.live.threads",
    "gofish_site.assets": "gofish_site.serving.assets",
    "gofish_site.cache": "gofish_site.backends.cache",
    "gofish_site.layer": "gofish_site.backends.layer",
    "gofish_site.logs": "gofish_site.serving.logs",
    "gofish_site.migrating": "gofish_site.serving.migrating",
    "gofish_site.network": "gofish_site.serving.network",
    "gofish_site.notes": "gofish_site.backends.messages",
    "gofish_site.postgres": "gofish_site.backends.postgres",
    "gofish_site.postgres.base": "gofish_site.backends.postgres.base",
    "gofish_site.protocols": "gofish_site.serving.protocols",
    "gofish_site.server": "gofish_site.serving.server",
    "gofish_site.storage": "gofish_site.backends.staticfiles",
    "gofish_site.throttle": "games.compat.deprecated",
}
"""The old path gives the very same module, also in settings, sessions and pickles."""

_DEPRECATED = "games.compat.deprecated"


def _now_in(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


RENAMED = {
    "games.computers.workers": {"Spread": "Mapper"},
    "games.engine.game": {"Game": "GameState"},
    "games.tables.live.broadcast": {"stirred": "presence_changed"} | _now_in(_DEPRECATED, "unpack"),
    "games.tables.live.presence": {"Room": "Presence"}
    | _now_in("games.compat.seat_requests", "room_at SeatRequest request_seat drop_request"),
    "games.tables.operations.actions": _now_in("games.compat.seat_requests", "pending_request"),
    "games.lobby.room": _now_in("games.lobby.asking", "ask_for_seat"),
    "games.tables.render.fragments": _now_in(_DEPRECATED, "Bubble book_faces")
    | _now_in("games.compat.whole_parts", "SeatLook seat pond hand"),
    "games.tables.render.notices": _now_in(_DEPRECATED, "notices_for"),
    "games.tables.storage.sql": _now_in(_DEPRECATED, "read_table"),
    "games.tables.views": _now_in(
        "games.tables.views.table", "new_game render_table live_start render_live news act"
    ),
    "games.tables.wording.rules": _now_in("games.tables.play.presets", "LITTLE_ONES preset_of")
    | _now_in(_DEPRECATED, "HouseRule HOUSE_RULES house_rules"),
    "gofish_site.backends.cache": {"LocalCache": "django.core.cache.backends.locmem:LocMemCache"},
}
"""By today's module: each name that it has lost, and its new one, with a module if it has moved."""

RENAMED_MEMBERS = {
    "games.tables.play.state": {"TableState.doubts": "must_prove_again"},
    "games.tables.views.consumer": {"TableConsumer.table_stirred": "presence_changed"},
}
