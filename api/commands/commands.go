// Package commands holds the calls that services make to each other over NATS. No HTTP route leads to them.
package commands

import (
	"time"

	"github.com/wordclash/wordclash/api"
)

var all []*api.Route

// All lists every call between services.
func All() []*api.Route { return all }

func command[In, Out any](name, summary string) api.Endpoint[In, Out] {
	endpoint := api.Declare[In, Out](api.Route{Name: name, Summary: summary})
	all = append(all, endpoint.Route)
	return endpoint
}

// slow gives a command that may handle thousands of items a minute to answer.
func slow[In, Out any](endpoint api.Endpoint[In, Out]) api.Endpoint[In, Out] {
	endpoint.Timeout = time.Minute
	return endpoint
}

// IDs is a request for several things at once.
type IDs struct {
	IDs []string `json:"ids"`
}
