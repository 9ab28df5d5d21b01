"""Rebuild the models and tables as they were at a backup's migrations, for saving and restoring."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from bowang.backups.archive import TOO_NEW, Unusable


class Schema:
    def __init__(self, migrations: frozenset[tuple[str, str]]) -> None:
        self._loader = MigrationLoader(None)
        self._applied = set(migrations)
        # A library may since have squashed these migrations into one, or only some of those that it squashed.
        for key, squashed in self._loader.replacements.items():
            if migrations >= set(squashed.replaces):
                self._applied = self._applied - set(squashed.replaces) | {key}
        if not self._applied <= self._loader.graph.nodes.keys():
            self._loader = MigrationLoader(None, replace_migrations=False)
            self._applied = set(migrations) - self._loader.replacements.keys()
        if not self._applied <= self._loader.graph.nodes.keys():
            raise Unusable(TOO_NEW)
        models = self._loader.graph.make_state(sorted(self._applied)).apps.get_models(
            include_auto_created=True
        )
        self.tables: dict[str, type[Model]] = {
            model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy
        }

    def create(self) -> None:
        """In an empty database. The append-only triggers come later, with the migration to today's schema."""
        executor = MigrationExecutor(connection)
        executor.loader = self._loader
        targets = self._loader.graph.leaf_nodes()
        plan = executor.migration_plan(targets, clean_start=True)
        executor.migrate(
            targets, [step for step in plan if (step[0].app_label, step[0].name) in self._applied]
        )
