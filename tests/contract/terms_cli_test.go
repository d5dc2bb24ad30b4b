package contract

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"
)

// helpOf returns what kong prints for a binary with one command that has one more field with this tag.
func helpOf(t *testing.T, command string, field any, tag reflect.StructTag) []byte {
	options := reflect.StructOf([]reflect.StructField{
		{Name: "Listen", Type: reflect.TypeFor[string](), Tag: `help:"Where to listen."`},
		{Name: "Data", Type: reflect.TypeOf(field), Tag: tag},
	})
	binary := reflect.StructOf([]reflect.StructField{{Name: command, Type: options, Tag: `cmd:"" help:"Do it."`}})
	text, err := allHelp(func(args ...string) ([]byte, error) {
		var out bytes.Buffer
		parser, err := kong.New(reflect.New(binary).Interface(),
			kong.Name("wordclash"), kong.DefaultEnvars("WORDCLASH"), kong.Writers(&out, &out), kong.Exit(func(int) {}))
		if err == nil {
			_, _ = parser.Parse(args) // with no exit after the help, it goes on to miss what is required
		}
		return out.Bytes(), err
	})
	require.NoError(t, err)
	return text
}

func TestTheCommandLineGuardCatchesBreaksAndAllowsAdditions(t *testing.T) {
	const gone, added = "no longer true: wordclash serve ", "newly demanded: wordclash serve "
	for name, c := range map[string]struct {
		before, after []byte
		want          string
	}{
		"a command renamed":   {helpOf(t, "Serve", "", ""), helpOf(t, "Run", "", ""), gone + "exists"},
		"a flag renamed":      {helpOf(t, "Serve", "", ""), helpOf(t, "Serve", "", `name:"dir"`), gone + "takes --data="},
		"a switch with value": {helpOf(t, "Serve", true, ""), helpOf(t, "Serve", "", ""), gone + "takes --data"},
		"a short flag gone":   {helpOf(t, "Serve", "", `short:"d"`), helpOf(t, "Serve", "", ""), gone + "takes -d for --data"},
		"a variable renamed":  {helpOf(t, "Serve", "", ""), helpOf(t, "Serve", "", `env:"DIR"`), gone + "reads $WORDCLASH_DATA"},
		"a flag required":     {helpOf(t, "Serve", "", ""), helpOf(t, "Serve", "", `required:""`), added + "needs --data"},
		"a new argument":      {helpOf(t, "Serve", "", `kong:"-"`), helpOf(t, "Serve", "", `arg:""`), added + "needs argument 1"},
		"an argument gone":    {helpOf(t, "Serve", "", `arg:""`), helpOf(t, "Serve", "", `kong:"-"`), gone + "takes argument 1"},
		"a new flag":          {helpOf(t, "Serve", "", `kong:"-"`), helpOf(t, "Serve", "", `short:"d"`), ""},
		"an optional one":     {helpOf(t, "Serve", "", `arg:""`), helpOf(t, "Serve", "", `arg:"" optional:""`), ""},
	} {
		t.Run(name, func(t *testing.T) { assertBreak(t, cliTerms, c.before, c.after, c.want) })
	}
}
