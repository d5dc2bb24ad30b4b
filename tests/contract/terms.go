package contract

import (
	"fmt"
	"slices"
)

// terms are what one build offers its users and asks of them, as statements that can be compared between builds.
type terms struct {
	// promises must all be kept by a later build.
	promises map[string]bool
	// demands may not grow. Each leads to the promise that it narrows: a demand about something new breaks nobody.
	demands map[string]string
	// limits may rise, and never fall.
	limits map[string]int
}

func newTerms() *terms {
	return &terms{map[string]bool{}, map[string]string{}, map[string]int{}}
}

func (t *terms) promise(format string, args ...any) { t.promises[fmt.Sprintf(format, args...)] = true }

func (t *terms) demand(about, format string, args ...any) {
	t.demands[fmt.Sprintf(format, args...)] = about
}

// breaks lists the ways in which t would fail someone who relies on the released terms.
func (t *terms) breaks(released *terms) []string {
	var found []string
	for promise := range released.promises {
		if !t.promises[promise] {
			found = append(found, "no longer true: "+promise)
		}
	}
	for demand, about := range t.demands {
		if _, old := released.demands[demand]; !old && released.promises[about] {
			found = append(found, "newly demanded: "+demand)
		}
	}
	for name, limit := range t.limits {
		if limit < released.limits[name] {
			found = append(found, fmt.Sprintf("lowered from %d to %d: %s", released.limits[name], limit, name))
		}
	}
	slices.Sort(found)
	return found
}
