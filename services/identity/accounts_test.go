package identity

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/pkg/ids"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/service/servicetest"
)

func TestASignUpThatWasCutShortCanBeTriedAgainAtOnce(t *testing.T) {
	s := &identity{Env: servicetest.Env(t, servicetest.Broker(t)), hasher: newHasher(1, true)}
	_, err := s.reserve(t.Context(), "ana", ids.Random(), true)
	require.NoError(t, err)

	ana := api.Credentials{Name: "ana", Password: "a long enough password"}
	session, err := s.createAccount(t.Context(), rpc.Caller{}, ana)
	require.NoError(t, err)
	id, _, err := s.account(t.Context(), "ana")
	require.NoError(t, err)
	assert.Equal(t, session.Player.ID, id)

	_, err = s.createAccount(t.Context(), rpc.Caller{}, ana)
	assert.Equal(t, api.NameTaken, api.CodeOf(err))
}
