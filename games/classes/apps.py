from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ClassesConfig(AppConfig):
    name = "games.classes"

    def ready(self) -> None:
        from games.classes import locks, player_data, table_access
        from games.classes.models import SCOPE
        from games.classes.views import at_table
        from games.players.identity import add_scope_of_wards
        from games.tables import access, extra_links
        from games.tables.operations import supervision
        from games.tables.operations.locks import add_groups
        from games.tables.play.kinds import Kind
        from games.tables.views import extensions

        access.add_condition(table_access.shut_out, advice=table_access.ADVICE)
        access.add_scope(table_access.scopes_of_tables)
        add_scope_of_wards(SCOPE)
        add_groups(locks.classes_of)
        supervision.add_pause(table_access.is_paused)
        extensions.add_page(Kind.CLASS, at_table.page)
        extra_links.add_offer(at_table.link_to_class)
        pre_delete.connect(player_data.empty_class, sender=self.get_model("SchoolClass"))
