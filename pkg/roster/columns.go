package roster

import (
	"slices"
	"strings"
	"unicode"
)

// headerWithin is how many filled rows may hold the titles and the header.
const headerWithin = 30

const nameTheColumn = `put "name" above the names, or "first name" and "last name"`

// heading is what a header cell says that its column holds.
type heading int

const (
	other heading = iota
	firstName
	lastName
	looseName // may also be a title, or name a column of ids
	fullName
)

var headings = func() map[string]heading {
	all := map[string]heading{}
	for h, words := range map[heading]string{
		firstName: "firstname firstnames first givenname forename vorname prénom",
		lastName:  "lastname last surname familyname nachname nom",
		looseName: "names players student students pupil pupils entrant entrants participant participants nickname displayname",
		fullName:  "name fullname player playername studentname pupilname",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = h
		}
	}
	return all
}()

func headingOf(cell string) heading {
	return headings[strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("_-.:*#'", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)]
}

// findHeader returns the first row that is most like a header, or -1. A title such as "Players" is less so.
func findHeader(rows []row) int {
	at, best := -1, 0
	for i, r := range rows[:min(len(rows), headerWithin)] {
		likeness := 0
		for _, cell := range r.cells {
			likeness = max(likeness, []int{other: 0, firstName: 1, lastName: 1, looseName: 1, fullName: 2}[headingOf(cell)])
		}
		if likeness > 0 && r.filled() > 1 {
			// A title may be "Players:,30", but no header has a number for a heading beside a loose name.
			if likeness == 1 && slices.ContainsFunc(r.cells, isNumber) {
				continue
			}
			likeness = 3
		}
		if likeness > best {
			at, best = i, likeness
		}
	}
	return at
}

// findNames returns the one or two columns that make a name, the second -1 if unused, and the rows that hold names.
func findNames(rows []row) (columns [2]int, body []row, err error) {
	at := findHeader(rows)
	if at < 0 {
		return guessNames(rows)
	}
	header, body := rows[at], rows[at+1:]
	if header.filled() > 1 { // lists pasted together repeat it
		body = slices.DeleteFunc(body, func(r row) bool { return slices.Equal(r.cells, header.cells) })
	}
	var found [fullName + 1][]int
	for column, cell := range header.cells {
		h := headingOf(cell)
		repeats := func(earlier int) bool {
			return !slices.ContainsFunc(body, func(r row) bool { return r.cell(earlier) != r.cell(column) })
		}
		if h != other && !slices.ContainsFunc(found[h], repeats) {
			found[h] = append(found[h], column)
		}
	}
	whole, first, last := found[fullName], found[firstName], found[lastName]
	if len(whole) > 1 { // "player" may head a column of numbers
		if worded := keep(whole, body, hasLetter); len(worded) == 1 {
			whole = worded
		}
	}
	plain := len(whole) == 1 && strings.EqualFold(header.cell(whole[0]), "name")
	switch {
	case plain && len(first)+len(last) == 1 && !within(slices.Concat(first, last)[0], whole[0], body):
		parts := slices.Concat(first, whole, last) // "name, surname" or "first name, name"
		return [2]int(parts), body, nil
	case len(whole) == 0 && len(first) == 1 && len(last) == 1:
		return [2]int{first[0], last[0]}, body, nil
	case len(whole) == 0:
		whole = found[looseName]
	}
	if len(whole) == 0 {
		whole = slices.Concat(first, last)
	}
	if len(whole) > 1 {
		return columns, nil, refuse(header.line, "both %q and %q may hold the names; keep one of these columns", header.cell(whole[0]), header.cell(whole[1]))
	}
	return [2]int{whole[0], -1}, body, nil
}

func within(part, whole int, rows []row) bool {
	return most(rows, func(r row) bool { return strings.Contains(r.cell(whole), r.cell(part)) })
}

// guessNames finds, without a header that it knows, the only column that reads as names.
func guessNames(rows []row) (columns [2]int, body []row, err error) {
	var used []int
	for column := range maxColumns {
		if slices.ContainsFunc(rows, func(r row) bool { return r.cell(column) != "" }) {
			used = append(used, column)
		}
	}
	if len(used) <= 1 {
		return [2]int{append(used, 0)[0], -1}, rows, nil
	}
	names := keep(used, rows, hasLetter)
	if len(names) > 1 {
		names = keep(names, rows, func(cell string) bool { return hasLetter(cell) && !strings.ContainsFunc(cell, isCode) })
	}
	if len(names) != 1 {
		return columns, nil, refuse(rows[0].line, "there are several columns and no header that says which holds the names; %s", nameTheColumn)
	}
	// Lone cells set apart at the top are titles.
	if at := slices.IndexFunc(rows, func(r row) bool { return r.filled() > 1 }); at > 0 && rows[at].line > rows[at-1].line+1 {
		rows = rows[at:]
	}
	for _, column := range keep(used, rows[1:], func(cell string) bool { return strings.ContainsFunc(cell, isCode) }) {
		if cell := rows[0].cell(column); column != names[0] && !strings.ContainsFunc(cell, isCode) {
			return columns, nil, refuse(rows[0].line, "%q may be a heading or a name; %s", rows[0].cell(names[0]), nameTheColumn)
		}
	}
	return [2]int{names[0], -1}, rows, nil
}

// keep returns the columns in which most cells fit.
func keep(columns []int, rows []row, fits func(cell string) bool) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return !most(rows, func(r row) bool { return fits(r.cell(column)) })
	})
}

func most(rows []row, fits func(row) bool) bool {
	n := 0
	for _, r := range rows {
		if fits(r) {
			n++
		}
	}
	return 2*n > len(rows)
}

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }
func isNumber(cell string) bool  { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// isCode marks a rating, a class or an address, rather than a name.
func isCode(r rune) bool { return unicode.IsDigit(r) || r == '@' }

// isTotal recognises the row of sums that ends a spreadsheet.
func isTotal(r row) bool {
	first := r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
	return len(r.cells) > 1 && slices.Contains([]string{"total", "totals", "grand total"}, strings.ToLower(strings.TrimSuffix(first, ":")))
}
