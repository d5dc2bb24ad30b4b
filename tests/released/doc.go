// Package released holds what each release stored, in testdata/VERSION, and proves that this build opens all of it.
// `make freeze` records another release.
package released
