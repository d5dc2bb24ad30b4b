// Package contract writes openapi.yaml and asyncapi.yaml from the Go declarations in api/, checks real replies
// against them, and guards what a release has promised against breaking changes.
package contract

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	module       = "github.com/wordclash/wordclash"
	openAPIPath  = "api/openapi.yaml"
	asyncAPIPath = "api/asyncapi.yaml"
)

// object is a mapping in a document.
type object = map[string]any

// Root returns the checkout that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.work")); err == nil {
			return dir, nil
		}
		if filepath.Dir(dir) == dir {
			return "", errors.New("no go.work above the working directory: run this inside the checkout")
		}
		dir = filepath.Dir(dir)
	}
}

// Documents returns the text of each generated document, by its path from root.
func Documents(root string) (map[string][]byte, error) {
	http, httpErr := recordOf(openAPI)(root)
	async, asyncErr := recordOf(asyncAPI)(root)
	return map[string][]byte{openAPIPath: http, asyncAPIPath: async}, errors.Join(httpErr, asyncErr)
}

// CheckFresh fails unless the files under root hold these documents.
func CheckFresh(root string, documents map[string][]byte) error {
	var stale error
	for path, want := range documents {
		if got, err := os.ReadFile(filepath.Join(root, path)); err != nil || !bytes.Equal(got, want) {
			stale = errors.Join(stale, err, fmt.Errorf("%s does not match the code: run `make generate`", path))
		}
	}
	return stale
}

// leadingKeys come first in a mapping, in this order. The other keys follow alphabetically.
var leadingKeys = []string{
	"openapi", "asyncapi", "info", "defaultContentType", "servers", "paths", "channels", "operations",
	"operationId", "id", "name", "in", "address", "action", "title", "summary", "description",
	"tags", "type", "required", "security", "parameters", "requestBody", "responses",
}

func encode(document object) ([]byte, error) {
	var node yaml.Node
	if err := node.Encode(document); err != nil {
		return nil, err
	}
	arrange(&node)
	text := bytes.NewBufferString("# Written by `make generate` from the Go declarations in api/. Do not edit.\n")
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&node), encoder.Close())
	return text.Bytes(), err
}

// arrange orders keys for a reader, and puts each list of plain values on one line.
func arrange(node *yaml.Node) {
	for _, child := range node.Content {
		arrange(child)
	}
	nested := func(n *yaml.Node) bool { return n.Kind != yaml.ScalarNode }
	if node.Kind == yaml.SequenceNode && !slices.ContainsFunc(node.Content, nested) {
		node.Style = yaml.FlowStyle
	}
	if node.Kind == yaml.MappingNode {
		rank := func(pair []*yaml.Node) int {
			if i := slices.Index(leadingKeys, pair[0].Value); i >= 0 {
				return i
			}
			return len(leadingKeys)
		}
		byRank := func(a, b []*yaml.Node) int { return cmp.Compare(rank(a), rank(b)) }
		node.Content = slices.Concat(slices.SortedStableFunc(slices.Chunk(node.Content, 2), byRank)...)
	}
}

// describe adds a description to o, if there is one.
func describe(o object, description string) object {
	if description != "" {
		o["description"] = description
	}
	return o
}

func ref(target string) object { return object{"$ref": target} }

// at follows keys through nested mappings, and returns nil where one is missing.
func at(node any, keys ...string) any {
	for _, key := range keys {
		mapping, _ := node.(object)
		node = mapping[key]
	}
	return node
}
