"""Everything on disk: the journal, its backups, settings and editable content."""
