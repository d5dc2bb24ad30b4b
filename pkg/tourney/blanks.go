package tourney

import "github.com/wordclash/wordclash/api"

// Blanks collects the places in a view that need a name or a typed text, which no event holds.
// Look up People and Texts, then call Fill.
type Blanks struct {
	People, Texts []string
	names, texts  []*string
	afterwards    []func()
}

func (b *Blanks) name(place *string, player string) {
	b.People, b.names = append(b.People, player), append(b.names, place)
}

func (b *Blanks) text(place *string, id string) {
	if id != "" {
		b.Texts, b.texts = append(b.Texts, id), append(b.texts, place)
	}
}

// then builds a sentence once the names are in.
func (b *Blanks) then(build func()) { b.afterwards = append(b.afterwards, build) }

// Fill completes the views, given a name for each of People and a text for each of Texts.
func (b *Blanks) Fill(names, texts []string) {
	for i, place := range b.names {
		*place = names[i]
	}
	for i, place := range b.texts {
		*place = texts[i]
	}
	for _, build := range b.afterwards {
		build()
	}
}

// Page is part of a list.
type Page struct{ Offset, Limit int }

// PageOf checks a request for a page, and fills in its default.
func PageOf(asked api.Page) (Page, error) {
	limit, err := within("limit", asked.Limit, 100, 1, 1000)
	if err == nil && asked.Offset < 0 {
		err = api.Invalid.Errorf("The offset cannot be negative.")
	}
	return Page{asked.Offset, limit}, err
}

// Slice returns a page of a list, without copying it.
func Slice[T any](list []T, page Page) []T {
	list = list[min(page.Offset, len(list)):]
	return list[:min(page.Limit, len(list))]
}
