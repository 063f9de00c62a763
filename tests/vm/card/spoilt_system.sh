#!/bin/sh
# A later release that migrates the saved games, spoils the PIN and limits, and then never gets ready.
# Usage: spoilt_system.sh FOLDER SYSTEM
set -eu
cd "$1"
cp -a "$2/tree" tree
echo 99.0 > tree/usr/lib/moontable-card/version
cat > tree/usr/bin/moontable <<'END'
#!/usr/bin/python3
import pathlib, signal
from moontable.store import database_file, migrations

state = pathlib.Path("/var/lib/moontable")
migrations.MIGRATIONS = (*migrations.MIGRATIONS, lambda database: database.execute("DROP TABLE moves"))
database_file.connect(state / database_file.FILE_NAME, 0).close()
(state / "corner.json").write_text('{"format": 99}')
print("Migrated", flush=True)
signal.pause()
END
