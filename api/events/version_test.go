package events

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type roundEndedV2 struct {
	Round string `json:"round"`
}

func (roundEndedV2) eventType() string { return "round_ended" }

func TestEachVersionOfAnEventKeepsItsOwnShape(t *testing.T) {
	all, first := definitions, versions["round_ended"]
	t.Cleanup(func() { definitions, versions["round_ended"] = all, first })
	define[roundEndedV2](Tournament)

	message, err := json.Marshal([]Event{New(RoundEnded{Round: 1}), New(roundEndedV2{Round: "final"})})
	require.NoError(t, err)
	read, err := Decode(Tournament, "cup", 1, message)
	require.NoError(t, err)
	assert.Equal(t, []any{1, RoundEnded{Round: 1}}, []any{read[0].Schema, read[0].Data})
	assert.Equal(t, []any{2, roundEndedV2{Round: "final"}}, []any{read[1].Schema, read[1].Data})
}
