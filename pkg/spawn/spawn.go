// Package spawn runs short jobs on goroutines that are used again. A new goroutine grows its stack several times in
// the course of a request, which took 7% of a guess.
package spawn

import "sync/atomic"

// maxIdle bounds the goroutines that wait for a job.
const maxIdle = 512

var (
	jobs = make(chan func())
	idle atomic.Int32
)

// Go runs job at once, as the go statement does.
func Go(job func()) {
	select {
	case jobs <- job:
	default:
		go work(job)
	}
}

func work(job func()) {
	for job(); idle.Add(1) <= maxIdle; job() {
		job = <-jobs
		idle.Add(-1)
	}
	idle.Add(-1)
}
