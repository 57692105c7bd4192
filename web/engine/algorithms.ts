export const ALGORITHMS = ["dijkstra", "zero-one-bfs", "a-star", "bfs"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
