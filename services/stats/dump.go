package stats

import (
	"context"
	"encoding/json"
	"slices"
)

// model is a table, whatever the type of its rows.
type model interface {
	tableName() string
	dump(context.Context, session) ([]string, error)
}

func (t table[R]) tableName() string { return t.name }

func (t table[R]) dump(ctx context.Context, s session) ([]string, error) {
	rows, err := query(ctx, s, t.fields, t.selectAll())
	lines := make([]string, len(rows))
	for i := range rows {
		values, _ := json.Marshal(t.fields(&rows[i])) // numbers, strings and booleans
		lines[i] = t.name + " " + string(values)
	}
	return lines, err
}

// Dump returns every row of the read models as a line of text, sorted, and the same on either database.
// It is for comparing two folds of one log, while nothing is being played.
func Dump(ctx context.Context, config Config) ([]string, error) {
	db, err := openDatabase(config)
	if err != nil {
		return nil, err
	}
	defer db.close()
	var all []string
	for _, m := range models {
		lines, err := m.dump(ctx, db.session())
		if err != nil {
			return nil, err
		}
		all = append(all, lines...)
	}
	slices.Sort(all)
	return all, nil
}
