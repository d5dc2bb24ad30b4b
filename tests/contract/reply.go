package contract

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"path/filepath"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
)

// published is api/openapi.yaml, with a router that prefers /word-lists/standard to /word-lists/{id}.
type published struct {
	document *openapi3.T
	mux      *http.ServeMux
	routes   map[string]*routers.Route
}

var loadPublished = sync.OnceValues(func() (*published, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	document, err := openapi3.NewLoader().LoadFromFile(filepath.Join(root, openAPIPath))
	if err != nil {
		return nil, err
	}
	// Clients must expect new fields, but this build must send none that its document lacks.
	for _, schema := range document.Components.Schemas {
		if schema.Value.Type.Is("object") {
			schema.Value.WithoutAdditionalProperties()
		}
	}
	p := &published{document, http.NewServeMux(), map[string]*routers.Route{}}
	for path, item := range document.Paths.Map() {
		for method, op := range item.Operations() {
			p.mux.Handle(method+" "+path, http.NotFoundHandler())
			p.routes[method+" "+path] = &routers.Route{Spec: document, Path: path, PathItem: item, Method: method, Operation: op}
		}
	}
	return p, nil
})

// CheckReply fails unless openapi.yaml allows this reply to its request: the status, the media type and, for JSON,
// every field of the body, which the caller has read. For a stream or a file, body may be nil.
func CheckReply(reply *http.Response, body []byte) error {
	p, err := loadPublished()
	if err != nil {
		return err
	}
	request := reply.Request
	_, pattern := p.mux.Handler(request)
	route := p.routes[pattern]
	if route == nil {
		return fmt.Errorf("%s %s is not in %s", request.Method, request.URL.Path, openAPIPath)
	}
	if reply.StatusCode < 400 && route.Operation.Responses.Status(reply.StatusCode) == nil {
		return fmt.Errorf("%s answered %d, which is neither its success nor a refusal", pattern, reply.StatusCode)
	}
	mediaType, _, _ := mime.ParseMediaType(reply.Header.Get("Content-Type"))
	if success := route.Operation.Responses.Status(reply.StatusCode); success != nil && mediaType != jsonType && success.Value.Content[mediaType] != nil {
		return nil
	}
	input := &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 reply.StatusCode, Header: reply.Header,
	}
	if err := openapi3filter.ValidateResponse(request.Context(), input.SetBodyBytes(body)); err != nil {
		return fmt.Errorf("%s answered %d: %w", pattern, reply.StatusCode, err)
	}
	return nil
}

// CheckLiveEvent fails unless openapi.yaml has a server-sent event of this name with such data.
func CheckLiveEvent(name string, data []byte) error {
	p, err := loadPublished()
	if err != nil {
		return err
	}
	schema := p.document.Components.Schemas["LiveEvents"].Value.Properties[name]
	if schema == nil {
		return fmt.Errorf("the event %q is not in %s", name, openAPIPath)
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return fmt.Errorf("event %s: %w", name, err)
	}
	if err := schema.Value.VisitJSON(value); err != nil {
		return fmt.Errorf("event %s: %w", name, err)
	}
	return nil
}
