package rpc_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/pkg/broker"
	"github.com/wordclash/wordclash/pkg/rpc"
	"github.com/wordclash/wordclash/pkg/service"
	"github.com/wordclash/wordclash/pkg/service/servicetest"
)

var echo = api.Declare[string, string](api.Route{Name: "test.echo", Timeout: time.Minute})

func serve(t *testing.T, handle func(rpc.Caller, string) (string, error)) (env *service.Env, stop func()) {
	env = servicetest.Env(t, servicetest.Broker(t))
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		assert.NoError(t, env.Serve(ctx, "test", rpc.On(echo, func(_ context.Context, from rpc.Caller, in string) (string, error) { return handle(from, in) })))
	})
	t.Cleanup(serving.Wait)
	require.Eventually(t, func() bool { return rpc.Ready(ctx, env.Conn, "test") }, time.Minute, 5*time.Millisecond)
	return env, cancel
}

func TestARefusalTravelsAndAnyOtherFailureStaysInside(t *testing.T) {
	env, _ := serve(t, func(from rpc.Caller, in string) (string, error) {
		switch in {
		case "refuse":
			return "", api.NotAWord.Errorf("Not a word.")
		case "fail":
			return "", errors.New("CRANE")
		case "panic":
			panic("CRANE")
		}
		return in + from.Player, nil
	})
	out, err := rpc.CallAs(t.Context(), env.Conn, rpc.Caller{Player: "ana"}, echo, "hello ")
	require.NoError(t, err)
	assert.Equal(t, "hello ana", out)
	_, err = rpc.Call(t.Context(), env.Conn, echo, "refuse")
	assert.Equal(t, api.NotAWord.Errorf("Not a word."), err)
	for _, in := range []string{"fail", "panic"} {
		_, err = rpc.Call(t.Context(), env.Conn, echo, in)
		assert.Equal(t, api.Unavailable, api.CodeOf(err))
		assert.NotContains(t, err.Error(), "CRANE")
	}
}

func TestWhatTheBrokerCannotCarryIsRefusedWithItsCause(t *testing.T) {
	env, _ := serve(t, func(_ rpc.Caller, in string) (string, error) { return in + in, nil })
	_, err := rpc.Call(t.Context(), env.Conn, echo, strings.Repeat("a", broker.MaxPayload))
	assert.Equal(t, api.TooLarge, api.CodeOf(err))
	_, err = rpc.Call(t.Context(), env.Conn, echo, strings.Repeat("a", broker.MaxPayload/2))
	assert.ErrorContains(t, err, "raise max_payload")
}

func TestCallsRunAtOnceAndAreFinishedAtShutdown(t *testing.T) {
	var begun, calls sync.WaitGroup
	begun.Add(20)
	release := make(chan struct{})
	env, stop := serve(t, func(_ rpc.Caller, in string) (string, error) { begun.Done(); <-release; return in, nil })
	for range 20 {
		calls.Go(func() {
			_, err := rpc.Call(t.Context(), env.Conn, echo, "wait")
			assert.NoError(t, err)
		})
	}
	begun.Wait()
	stop()
	require.Eventually(t, func() bool { return !rpc.Ready(t.Context(), env.Conn, "test") }, time.Minute, 5*time.Millisecond)
	close(release)
	calls.Wait()

	_, err := rpc.Call(t.Context(), env.Conn, echo, "late")
	assert.ErrorContains(t, err, "The test service is not answering")
}
