// Package limits tests the refusals of docs/limits.md on a real server whose memory is capped, and measures how the cost
// of an input grows with its size.
package limits
