package pairing

import (
	"math"
	"slices"
)

// forbidden is the cost of two vertices that may not be matched.
const forbidden = -1

// matching is Edmonds' primal-dual search for a cheapest perfect matching. It
// regrows its alternating trees after every step, which is slower than keeping
// them and far simpler; Swiss gives it a few hundred vertices at most.
type matching struct {
	cost [][]int64 // doubled, so that half the slack between outer vertices is whole
	dual []int64   // per vertex, including the duals of the blossoms around it
	mate []int
	leaf []*blossom // each vertex alone
	top  []*blossom // the outermost blossom around each vertex
}

// cheapestMatching returns each of n vertices' mate, or nil if they cannot all
// have one. It asks for cost(i, j) with i < j.
func cheapestMatching(n int, cost func(i, j int) int64) []int {
	m := matching{cost: make([][]int64, n), dual: make([]int64, n), mate: slices.Repeat([]int{Nobody}, n)}
	for i := range n {
		m.cost[i] = make([]int64, n)
		for j := range i {
			m.cost[i][j] = 2 * cost(j, i)
			m.cost[j][i] = m.cost[i][j]
		}
		m.leaf = append(m.leaf, &blossom{base: i})
	}
	m.top = slices.Clone(m.leaf)
	for slices.Contains(m.mate, Nobody) {
		m.dissolve()
		if !m.augment() && !m.adjust() {
			return nil
		}
	}
	return m.mate
}

// augment grows trees from the unmatched vertices along edges without slack,
// and matches two more vertices if two trees touch.
func (m *matching) augment() bool {
	var queue []int
	for _, b := range m.top {
		b.side = unreached
	}
	for v, mate := range m.mate {
		if mate == Nobody {
			m.top[v].side, m.top[v].entry = outer, edge{Nobody, v}
			queue = m.top[v].vertices(queue)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		for v, cost := range m.cost[u] {
			if cost != m.dual[u]+m.dual[v] || cost < 0 || m.top[u] == m.top[v] {
				continue
			}
			switch b := m.top[v]; b.side {
			case unreached:
				next := m.top[m.mate[b.base]]
				b.side, b.entry = inner, edge{u, v}
				next.side, next.entry = outer, edge{b.base, next.base}
				queue = next.vertices(queue)
			case outer:
				left, right := m.pathToRoot(u), m.pathToRoot(v)
				if left[len(left)-1] != right[len(right)-1] {
					m.flip(left, edge{v, u})
					m.flip(right, edge{u, v})
					return true
				}
				queue = m.shrink(left, right, edge{u, v}, queue)
			case inner:
			}
		}
	}
	return false
}

func (m *matching) pathToRoot(v int) []*blossom {
	var path []*blossom
	for ; v != Nobody; v = m.top[v].entry.from {
		path = append(path, m.top[v])
	}
	return path
}

// flip matches e.to with e.from, and swaps matched and unmatched edges from there to the root.
func (m *matching) flip(path []*blossom, e edge) {
	for i, b := range path {
		if i%2 == 1 {
			e = b.entry
		}
		m.rebase(b, e.to)
		m.mate[e.to] = e.from
		e = e.reversed()
	}
}

// adjust moves the duals as far as they may go. If nothing limits them, no
// perfect matching exists.
func (m *matching) adjust() bool {
	step := int64(math.MaxInt64)
	for u, b := range m.top {
		if b.side == inner && b.ring != nil {
			step = min(step, b.dual)
		}
		if b.side != outer {
			continue
		}
		for v, cost := range m.cost[u] {
			if other := m.top[v]; cost >= 0 && other != b && other.side != inner {
				// Slack between two outer vertices closes from both ends.
				step = min(step, (cost-m.dual[u]-m.dual[v])/int64(1+other.side))
			}
		}
	}
	if step == math.MaxInt64 {
		return false
	}
	for v, b := range m.top {
		m.dual[v] += step * int64(b.side)
		if b.base == v {
			b.dual += step * int64(b.side)
		}
	}
	return true
}
