// Package web holds the built web app. It is committed, so that Go alone builds the product.
package web

import "embed"

// Built has the app's files under "dist".
//
//go:embed all:dist
var Built embed.FS
