package events_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/api/events"
)

func TestAnUnreadableMessageSaysWhy(t *testing.T) {
	for message, cause := range map[string]string{
		`{`:  "message 7 is unreadable",
		`[]`: "holds 0 events",
		`[{"type":"coin_tossed","schema":1,"data":{}}]`:           "a newer Wordclash",
		`[{"type":"guess_scored","schema":2,"data":{}}]`:          "a newer Wordclash",
		`[{"type":"guess_scored","schema":1,"data":{"row":"x"}}]`: "unreadable guess_scored",
	} {
		_, err := events.Decode(events.Solo, "a", 7, []byte(message))
		assert.ErrorContains(t, err, cause, message)
	}
}

// FuzzDecode starts from every type of event. Whatever decodes must survive being stored again.
func FuzzDecode(f *testing.F) {
	for _, d := range events.Definitions() {
		message, err := json.Marshal([]events.Event{events.New(reflect.Zero(d.Data).Interface().(events.Data))})
		require.NoError(f, err)
		_, err = events.Decode(d.Kinds[0], "a", 1, message)
		require.NoError(f, err)
		f.Add(message)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		decoded, err := events.Decode(events.Solo, "a", 1, message)
		if err != nil {
			return
		}
		stored, err := json.Marshal(decoded)
		if err != nil { // a zone offset that Go reads and will not write
			return
		}
		again, err := events.Decode(events.Solo, "a", 1, stored)
		require.NoError(t, err)
		restored, err := json.Marshal(again)
		require.NoError(t, err)
		require.Equal(t, string(stored), string(restored))
	})
}
