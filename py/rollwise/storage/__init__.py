"""What is saved and shared: its schema, migrations, backups and codes."""
