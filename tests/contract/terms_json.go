package contract

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wordclash/wordclash/api"
)

// flow says whether this build reads a JSON value, writes it, or both.
type flow int

const (
	reads flow = 1 << iota
	writes
)

// admits lists whom each level of access lets in.
var admits = map[api.Access][]string{
	api.Anyone:   {"strangers", "guests", "accounts", "the operator"},
	api.SignedIn: {"guests", "accounts"},
	api.Account:  {"accounts"},
	api.Operator: {"the operator"},
}

// reader finds the terms in an OpenAPI or AsyncAPI document.
type reader struct {
	*terms
	document object
	// within holds the references being followed, so that a recursive schema ends.
	within map[string]bool
}

func newReader(text []byte) (*reader, error) {
	r := &reader{terms: newTerms(), within: map[string]bool{}}
	return r, yaml.Unmarshal(text, &r.document)
}

func httpTerms(text []byte) (*terms, error) {
	r, err := newReader(text)
	for path, methods := range entries(r.document, "paths") {
		for method, op := range entries(methods) {
			r.operation(strings.ToUpper(method)+" "+path, op)
		}
	}
	for name, data := range entries(r.document, "components", "schemas", "LiveEvents", "properties") {
		r.schema("live event "+name, data, writes)
	}
	for name, response := range entries(r.document, "components", "responses") {
		r.bodies(name, response, writes)
	}
	for name, scheme := range entries(r.document, "components", "securitySchemes") {
		if cookie := at(scheme, "name"); cookie != nil {
			r.promise("the %s is named %s", name, cookie)
		}
	}
	return r.terms, err
}

// eventTerms covers the log. A later build reads today's events, and others' programs read a later build's.
func eventTerms(text []byte) (*terms, error) {
	r, err := newReader(text)
	for _, channel := range entries(r.document, "channels") {
		if address, _ := at(channel, "address").(string); strings.HasPrefix(address, "log.") {
			for name, message := range entries(channel, "messages") {
				r.promise("%s holds %s", address, name)
				envelopeAndOwn := items(r.resolve(message), "payload", "allOf")
				r.schema("event", envelopeAndOwn[0], reads|writes)
				r.schema(name, at(envelopeAndOwn[1], "properties", "data"), reads|writes)
			}
		}
	}
	return r.terms, err
}

func (r *reader) operation(route string, op any) {
	r.promise("%s exists", route)
	r.promise("%s is named %s", route, at(op, "operationId"))
	for _, who := range admits[api.Access(fmt.Sprint(at(op, "x-access")))] {
		r.promise("%s admits %s", route, who)
	}
	if limit, ok := at(op, "x-max-body").(int); ok {
		r.limits[route+" body size"] = limit
	}
	for _, parameter := range items(op, "parameters") {
		parameter = r.resolve(parameter)
		name := fmt.Sprintf("%s %s %s", route, at(parameter, "in"), at(parameter, "name"))
		r.schema(name, at(parameter, "schema"), reads)
		if at(parameter, "required") == true {
			r.demand(route+" exists", "%s is required", name)
		}
	}
	if at(op, "requestBody", "required") == true {
		r.demand(route+" exists", "%s needs a body", route)
	}
	r.bodies(route+" request", at(op, "requestBody"), reads)
	for status, response := range entries(op, "responses") {
		r.promise("%s answers %s", route, status)
		r.bodies(route+" reply", response, writes)
	}
}

func (r *reader) bodies(name string, holder any, f flow) {
	for mediaType, media := range entries(holder, "content") {
		r.promise("%s is %s", name, mediaType)
		r.schema(name, at(media, "schema"), f)
	}
}

// schema states the terms of the value at path. They do not mention components, which may thus be renamed.
func (r *reader) schema(path string, schema any, f flow) {
	types := items(schema, "type")
	if either := items(schema, "anyOf"); either != nil {
		schema = either[0]
		types = append(items(r.resolve(schema), "type"), "null")
	}
	if target, ok := at(schema, "$ref").(string); ok {
		if r.within[target] {
			return
		}
		r.within[target] = true
		defer delete(r.within, target)
		if schema = r.resolve(schema); types == nil {
			types = items(schema, "type")
		}
	}
	exists := path + " exists"
	r.promise("%s", exists)
	if types == nil {
		return
	}
	r.promise("%s is of type %s", path, types[0])
	if format := at(schema, "format"); format != nil {
		r.promise("%s has the format %s", path, format)
	}
	if length := at(schema, "maxItems"); length != nil {
		r.promise("%s has %d items", path, length)
	}
	if nullable := slices.Contains(types, "null"); nullable && f&reads != 0 {
		r.promise("%s may be null", path)
	} else if !nullable && f&writes != 0 {
		r.promise("%s is never null", path)
	}
	for _, value := range items(schema, "enum") {
		r.promise("%s may be %q", path, value)
		if f&reads != 0 {
			r.demand(exists, "%s is one of a fixed set", path)
		}
	}
	for _, name := range items(schema, "required") {
		if f&reads != 0 {
			r.demand(exists, "%s.%s is required", path, name)
		}
		if f&writes != 0 {
			r.promise("%s.%s is always there", path, name)
		}
	}
	for name, property := range entries(schema, "properties") {
		r.schema(path+"."+name, property, f)
	}
	for _, keyword := range []string{"items", "additionalProperties"} {
		if element := at(schema, keyword); element != nil {
			r.schema(path+"[]", element, f)
		}
	}
}

func (r *reader) resolve(node any) any {
	if target, ok := at(node, "$ref").(string); ok {
		return at(r.document, strings.Split(target, "/")[1:]...)
	}
	return node
}

// entries returns the mapping at those keys, if there is one.
func entries(node any, keys ...string) object {
	mapping, _ := at(node, keys...).(object)
	return mapping
}

// items returns the list at those keys, and a lone value as a list of one.
func items(node any, keys ...string) []any {
	switch value := at(node, keys...).(type) {
	case nil:
		return nil
	case []any:
		return value
	default:
		return []any{value}
	}
}
