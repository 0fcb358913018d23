package jps

func (m *Map) Optimize()             {}
func (m *Map) OptimizeStep(int) bool { return true }
func (m *Map) Optimized() bool       { return true }
