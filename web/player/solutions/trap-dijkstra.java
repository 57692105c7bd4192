import java.util.*;

class Solution {
  public int solution(int n, int start, int end,
      int[][] roads, int[] traps) {
    int[] bit = new int[n + 1];
    for (int i = 0; i < traps.length; i++)
      bit[traps[i]] = 1 << i;
    List<List<int[]>> moves = new ArrayList<>();
    for (int i = 0; i <= n; i++)
      moves.add(new ArrayList<>());
    for (int[] r : roads)
      moves.get(r[0]).add(new int[] {r[1], r[2], 0});
    for (int[] r : roads)
      if (bit[r[0]] != 0 || bit[r[1]] != 0)
        moves.get(r[1]).add(new int[] {r[0], r[2], 1});

    int[][] dist = new int[n + 1][1 << traps.length];
    for (int[] row : dist)
      Arrays.fill(row, Integer.MAX_VALUE);
    PriorityQueue<int[]> heap =
      new PriorityQueue<>(Arrays::compare);
    dist[start][0] = 0; // @start
    heap.add(new int[] {0, start, 0}); // @start
    while (!heap.isEmpty()) {
      int[] e = heap.poll(); // @pop
      int cost = e[0], room = e[1], mask = e[2]; // @pop
      if (cost > dist[room][mask]) continue; // @stale
      if (room == end) return cost; // @goal
      boolean here = (mask & bit[room]) != 0;
      for (int[] move : moves.get(room)) {
        int to = move[0], time = move[1];
        boolean backward = move[2] == 1;
        boolean there = (mask & bit[to]) != 0;
        if ((here != there) != backward) continue; // @blocked
        int after = mask ^ bit[to];
        int total = cost + time;
        if (total >= dist[to][after]) continue; // @not-better
        dist[to][after] = total; // @relaxed
        heap.add(new int[] {total, to, after}); // @relaxed
      }
    }
    return -1; // @exhausted
  }
}
