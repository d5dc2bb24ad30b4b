package glicko2

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

const day = 24 * time.Hour

func TestGlickmansExampleIsReproduced(t *testing.T) {
	r := Rating{1500, 200, 0.06}.Update(
		Result{Rating{Value: 1400, Deviation: 30}, Win},
		Result{Rating{Value: 1550, Deviation: 100}, Loss},
		Result{Rating{Value: 1700, Deviation: 300}, Loss},
	)
	// The paper rounds along the way, so its last digit may differ.
	assert.InDelta(t, 1464.06, r.Value, 0.01)
	assert.InDelta(t, 151.52, r.Deviation, 0.01)
	assert.InDelta(t, 0.059995, r.Volatility, 0.000002)
}

func TestAFirstMatchMovesBothNewcomersAlike(t *testing.T) {
	winner, loser := Match(New(), New(), Win)
	assert.InDelta(t, 1662.3, winner.Value, 0.05)
	assert.InDelta(t, 1337.7, loser.Value, 0.05)
	assert.InDelta(t, 290.3, winner.Deviation, 0.05)
	assert.InDelta(t, 290.3, loser.Deviation, 0.05)

	drawn, _ := Match(New(), New(), Draw)
	assert.InDelta(t, 1500, drawn.Value, 1e-9)
}

func TestPlaySettlesARatingAndIdlenessUnsettlesIt(t *testing.T) {
	a, b := New(), New()
	assert.True(t, a.Provisional())
	for range 500 {
		a, b = Match(a, b, Draw)
	}
	assert.InDelta(t, 60, a.Deviation, 1e-9)
	assert.False(t, a.Idle(300*day).Provisional())
	assert.True(t, a.Idle(450*day).Provisional())
	assert.Equal(t, Rating{a.Value, 350, a.Volatility}, a.Idle(50*365*day))
	assert.Equal(t, a, a.Idle(-day), "a clock that stepped back")
	assert.InDelta(t, a.Idle(30*day).Deviation, a.Idle(10*day).Idle(20*day).Deviation, 1e-9)
	assert.Equal(t, a.Idle(5*day), a.Update())
}

func TestARatingIsProvisionalFromADeviationOf110(t *testing.T) {
	assert.False(t, Rating{Deviation: 109.99}.Provisional())
	assert.True(t, Rating{Deviation: 110}.Provisional())
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	underdog, favourite := Match(Rating{1200, 60, 0.06}, Rating{2000, 60, 0.06}, Win)
	assert.Greater(t, underdog.Volatility, 0.06)
	assert.Greater(t, favourite.Volatility, 0.06)
}

func TestAWinNeverCostsAndDeviationStaysInBounds(t *testing.T) {
	rating := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{
			rapid.Float64Range(-10_000, 10_000).Draw(t, "value"),
			rapid.Float64Range(60, 350).Draw(t, "deviation"),
			rapid.Float64Range(0.01, 0.2).Draw(t, "volatility"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := rating.Draw(t, "a"), rating.Draw(t, "b")
		winner, loser := Match(a, b, Win)
		require.Greater(t, winner.Value, a.Value)
		require.Less(t, loser.Value, b.Value)
		for _, r := range []Rating{winner, loser} {
			require.True(t, r.Deviation >= 60 && r.Deviation <= 350, r)
			require.True(t, r.Volatility > 0 && r.Volatility < 1, r)
		}
	})
}
