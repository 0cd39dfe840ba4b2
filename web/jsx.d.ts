// Every view needs these, as it needs `createElement`, which the build injects.
type VNode = import('preact').VNode;
type Children = import('preact').ComponentChildren;
