import java.util.*;

public class Main {
  static final int[] DR = {-1, 0, 1, 0};
  static final int[] DC = {0, 1, 0, -1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    String[] grid = new String[n];
    for (int i = 0; i < n; i++) grid[i] = in.next();

    int[][] dist = new int[n][n];
    for (int[] line : dist)
      Arrays.fill(line, Integer.MAX_VALUE);
    PriorityQueue<int[]> queue = // @dijkstra
      new PriorityQueue<>(Arrays::compare); // @dijkstra
    Deque<int[]> queue = new ArrayDeque<>(); // @zero-one-bfs
    dist[0][0] = 0; // @start
    queue.add(new int[] {0, 0, 0}); // @start
    while (!queue.isEmpty()) {
      int[] e = queue.poll(); // @pop
      int cost = e[0], row = e[1], col = e[2]; // @pop
      if (cost > dist[row][col]) continue; // @stale
      if (row == n - 1 && col == n - 1) { // @goal
        System.out.println(cost); // @goal
        break; // @goal
      }
      for (int d = 0; d < 4; d++) {
        int r = row + DR[d], c = col + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= n)
          continue;
        boolean black = grid[r].charAt(c) == '0';
        int total = cost + (black ? 1 : 0);
        if (total >= dist[r][c]) continue; // @not-better
        dist[r][c] = total; // @relaxed
        int[] next = {total, r, c}; // @relaxed
        queue.add(next); // @relaxed @dijkstra
        if (black) queue.addLast(next); // @back @zero-one-bfs
        else queue.addFirst(next); // @front @zero-one-bfs
      }
    }
  }
}
