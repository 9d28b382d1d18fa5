const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
const isOpen = (maze, row, col, _unused) => maze[row]?.[col] === ".";

const finalCell = (maze, [row, col], events, end) => {
  events.forEach(([time, state], at) => {
    const down = (state === "down") - (state === "up");
    const right = (state === "right") - (state === "left");
    const until = Math.min(events[at + 1]?.[0] ?? end, end);
    for (; time < until && state !== "flat" && isOpen(maze, row + down, col + right); time++) {
      row += down;
      col += right;
    }
  });
  return [row, col];
};

console.log(depth(200000));
