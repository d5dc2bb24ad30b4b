package contract

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/wordclash/wordclash/api"
)

const root = "../.."

func generated(t *testing.T) map[string][]byte {
	t.Helper()
	documents, err := Documents(root)
	require.NoError(t, err)
	return documents
}

func TestTheCommittedDocumentsMatchTheCode(t *testing.T) {
	assert.NoError(t, CheckFresh(root, generated(t)))
}

func TestAStaleDocumentIsNoticed(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.yaml"), []byte("old"), 0o600))
	assert.ErrorContains(t, CheckFresh(dir, map[string][]byte{"a.yaml": []byte("new")}), "make generate")
}

func TestTheOpenAPIDocumentIsValidAndHasEveryRoute(t *testing.T) {
	document, err := openapi3.NewLoader().LoadFromData(generated(t)[openAPIPath])
	require.NoError(t, err)
	require.NoError(t, document.Validate(t.Context()))
	for _, r := range api.Routes() {
		assert.Equal(t, r.Name, document.Paths.Value(api.Prefix+r.Path).GetOperation(r.Method).OperationID)
	}
}

func TestEveryReferenceInTheAsyncAPIDocumentLeadsSomewhere(t *testing.T) {
	text := generated(t)[asyncAPIPath]
	var document object
	require.NoError(t, yaml.Unmarshal(text, &document))
	references := regexp.MustCompile(`\$ref: '#/(.*)'`).FindAllSubmatch(text, -1)
	require.NotEmpty(t, references)
	for _, match := range references {
		assert.NotNil(t, at(document, strings.Split(string(match[1]), "/")...), "%s", match[1])
	}
}
