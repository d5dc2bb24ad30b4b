// Package access tests who may do and see what. It tries every route of api/openapi.yaml as every role in every phase,
// against the statuses in testdata/access.txt, and searches all that the server says for what should be hidden.
// It also holds each of those replies and server-sent events to that document.
package access
