package api

// Backup is sent as it is read, so a failure shows as a download that breaks off.
var Backup = route[None, File]("gateway.backup", "GET /ops/backup", Operator,
	"Download the log, every player and the server's key. It holds every secret", produces("application/gzip"))
