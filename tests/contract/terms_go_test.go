package contract

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheGoGuardCatchesBreaksAndAllowsAdditions(t *testing.T) {
	const released = `package p
		const Limit = 6
		var Default = Board{}
		type Mark string
		type Board struct { Rows int; hidden bool }
		type Judge interface { Judge() bool }
		type Sealed interface { sealed() }
		func (Board) Full() bool { return false }
		func Score(secret string, guesses ...string) []Mark { return nil }`
	record := func(code string) []byte {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", code, 0)
		require.NoError(t, err)
		pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
		require.NoError(t, err)
		exported := newTerms()
		exported.exports(pkg)
		return []byte(strings.Join(slices.Collect(maps.Keys(exported.promises)), "\n"))
	}
	for _, c := range []struct{ from, to, lost string }{
		{"= 6", "= 7", "p.Limit: const untyped int = 6"},
		{"= Board{}", "= &Board{}", "p.Default: var p.Board"},
		{"Mark string", "Mark byte", "p.Mark: underlying string"},
		{"Rows int", "Rows uint", "p.Board.Rows: field int"},
		{"Judge() bool", "Judge() bool; More()", "p.Judge: interface, method count 1"},
		{"(Board) Full", "(*Board) Full", "p.Board.Full: method func() (bool)"},
		{"...string", "[]string", "p.Score: func(string, []string...) ([]p.Mark)"},
		{"func Score", "func score", "p.Score: func(string, []string...) ([]p.Mark)"},
		{"hidden bool", "Cols int", ""},
		{"secret string", "word string", ""},
		{"sealed()", "sealed(); More()", ""},
	} {
		t.Run(c.to, func(t *testing.T) {
			require.Contains(t, released, c.from)
			if c.lost != "" {
				c.lost = "no longer true: " + c.lost
			}
			assertBreak(t, goTerms, record(released), record(strings.Replace(released, c.from, c.to, 1)), c.lost)
		})
	}
}
