// Package bench measures a real server process under load on loopback. It holds benchmarks only; make bench runs them,
// and docs/performance.md explains their figures. It reads /proc, so it needs Linux.
package bench
