// Package roster reads the names in a class list, saved as people really save
// them: delimited text in several encodings, or an xlsx workbook. It reads a
// file whole or refuses it whole, and never guesses between two readings.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Limits. A caller limits the size of the file itself.
const (
	maxNames      = 20_000
	MaxNameLength = 80 // characters
	maxRows       = 200_000
	maxColumns    = 256
	maxUnpacked   = 32 << 20 // bytes of a workbook
)

var errWide = fmt.Errorf("a roster has at most %d columns", maxColumns)

// Entry is a name and the line, counted from 1, on which it stands.
type Entry struct {
	Line int
	Name string
}

// row is a line with something on it. Its cells are trimmed.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

func refuse(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func appendRow(rows []row, line int, cells []string) ([]row, error) {
	if line > maxRows {
		return nil, refuse(line, "a roster has at most %d rows", maxRows)
	}
	r := row{line: line}
	for i, cell := range cells {
		if cell = trim(cell); cell == "" {
			continue
		}
		if i >= maxColumns {
			return nil, fmt.Errorf("line %d: %w", line, errWide)
		}
		r.cells = cells[:min(len(cells), maxColumns)]
	}
	for i, cell := range r.cells {
		r.cells[i] = trim(cell)
	}
	if r.cells == nil {
		return rows, nil
	}
	return append(rows, r), nil
}

// Read returns a file's names in order. An error gives the cause and, where there is one, the line.
func Read(file []byte) ([]Entry, error) {
	read := readText
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		read = readWorkbook
	}
	rows, err := read(file)
	if err != nil {
		return nil, err
	}
	columns, rows, err := findNames(rows)
	if err != nil {
		return nil, err
	}
	if n := len(rows); n > 1 && isTotal(rows[n-1]) {
		rows = rows[:n-1]
	}
	if len(rows) == 0 {
		return nil, errors.New("line 1: the file holds no names")
	}
	if len(rows) > maxNames {
		return nil, refuse(rows[maxNames].line, "a roster has at most %d names", maxNames)
	}
	entries := make([]Entry, len(rows))
	for i, r := range rows {
		name, err := Name(r.cell(columns[0]) + " " + r.cell(columns[1]))
		if err != nil {
			return nil, refuse(r.line, "%v", err)
		}
		entries[i] = Entry{r.line, name}
	}
	return entries, nil
}

// Name returns a typed name as it is stored: trimmed, on one line, and in NFC.
func Name(typed string) (string, error) {
	name := norm.NFC.String(trim(strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\r', r == '\u00a0', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.Is(unicode.Bidi_Control, r): // these would reorder the text around the name
			return -1
		}
		return r
	}, typed)))
	switch {
	case name == "":
		return "", errors.New("the name is empty")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", fmt.Errorf("the name %.20q... is longer than %d characters", name, MaxNameLength)
	case strings.ContainsFunc(name, unicode.IsControl), strings.ContainsRune(name, utf8.RuneError):
		return "", fmt.Errorf("the name %q holds a damaged or unprintable character", name)
	}
	return name, nil
}

func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}

// Repeats points out, in words, each name that an earlier line has too, or someone who has entered already, whatever its case.
func Repeats(entries []Entry, entered ...string) (warnings []string) {
	first, fold := map[string]int{}, cases.Fold()
	for _, name := range entered {
		first[fold.String(name)] = 0
	}
	for _, e := range entries {
		key := fold.String(e.Name)
		if line, seen := first[key]; seen && line == 0 {
			warnings = append(warnings, fmt.Sprintf("%s is on line %d, and someone of that name had entered already. Both are kept.", e.Name, e.Line))
		} else if seen {
			warnings = append(warnings, fmt.Sprintf("%s is on line %d and again on line %d. Both are kept.", e.Name, line, e.Line))
		} else {
			first[key] = e.Line
		}
	}
	return warnings
}
