package commands

import (
	"github.com/wordclash/wordclash/api/events"
)

// ReadArchive is how a gateway streams an archive. Any instance can give any page.
var ReadArchive = slow(command[ArchiveCursor, ArchivePage]("replay.archive", "One page of a finished match's or tournament's archive"))

// ArchiveCursor is a place in an archive. With only Kind and ID it is the start.
type ArchiveCursor struct {
	Kind events.Kind `json:"kind"`
	ID   string      `json:"id"`
	// Through is the version of the tournament when the download began: later events are left out.
	Through int `json:"through,omitempty"`
	// Position and Version are those of the last of the tournament's events so far, and Standings counts the places so far.
	Position  uint64 `json:"position,omitempty"`
	Version   int    `json:"version,omitempty"`
	Standings int    `json:"standings,omitempty"`
	// Sum is the checksum of the last line so far.
	Sum string `json:"sum,omitempty"`
}

// ArchivePage is some whole lines. The last page has no Next.
type ArchivePage struct {
	Lines []byte         `json:"lines"`
	Next  *ArchiveCursor `json:"next,omitempty"`
}
