// Package glicko2 rates players by Mark Glickman's Glicko-2 system: a strength,
// a deviation that says how uncertain it is, and a volatility that says how erratic.
package glicko2

import (
	"math"
	"time"
)

const (
	startRating     = 1500
	startVolatility = 0.06
	minDeviation    = 60
	maxDeviation    = 350
	provisionalFrom = 110
	tau             = 0.5
	tolerance       = 1e-6

	// scale converts rating points to the system's internal units.
	scale = 400 / math.Ln10
	// idlePeriod makes a fully settled rating provisional again after about 13 months.
	idlePeriod = 5 * 24 * time.Hour
)

// The scores of a match.
const (
	Loss = 0.0
	Draw = 0.5
	Win  = 1.0
)

// Rating is one player's standing in one game. Start from New.
type Rating struct {
	Value, Deviation, Volatility float64
}

// Result is a score against an opponent, rated as they were before the match.
type Result struct {
	Opponent Rating
	Score    float64
}

// New returns the rating of someone who has not played.
func New() Rating {
	return Rating{Value: startRating, Deviation: maxDeviation, Volatility: startVolatility}
}

// Provisional reports whether the rating is still too uncertain to rank by.
func (r Rating) Provisional() bool { return r.Deviation >= provisionalFrom }

// Idle returns the rating after a time without play: the same value, less certain.
func (r Rating) Idle(elapsed time.Duration) Rating {
	periods := float64(max(elapsed, 0)) / float64(idlePeriod)
	r.Deviation = bounded(math.Hypot(r.Deviation, r.Volatility*scale*math.Sqrt(periods)))
	return r
}

// Match returns both ratings after a match in which a scored Win, Draw or Loss.
func Match(a, b Rating, score float64) (Rating, Rating) {
	return a.Update(Result{b, score}), b.Update(Result{a, 1 - score})
}

// Update returns the rating after one rating period with these results.
func (r Rating) Update(results ...Result) Rating {
	if len(results) == 0 {
		return r.Idle(idlePeriod)
	}
	var information, surprise float64
	for _, result := range results {
		spread := result.Opponent.Deviation / scale / math.Pi
		weight := 1 / math.Sqrt(1+3*spread*spread)
		// Beyond this gap the expected score would round to a certainty, which has no variance.
		gap := min(max(weight*(r.Value-result.Opponent.Value)/scale, -20), 20)
		expected := 1 / (1 + math.Exp(-gap))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	phi := r.Deviation / scale
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+sigma*sigma) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  bounded(scale * math.Sqrt(variance)),
		Volatility: sigma,
	}
}

// volatility is step 5 of Glickman's description, a root found by the Illinois
// method. In his symbols, variance is φ² + v.
func volatility(sigma, variance, delta float64) float64 {
	prior := math.Log(sigma * sigma)
	excess := delta*delta - variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(variance+e)*(variance+e)) - (x-prior)/(tau*tau)
	}
	a, b := prior, prior-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func bounded(deviation float64) float64 {
	return min(max(deviation, minDeviation), maxDeviation)
}
