package org.tiltyard.model.random;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tiltyard.model.Direction;
import org.tiltyard.model.SeededRandom;

/**
 * Carves by recursive division: a wall with one door divides a room in two, until all rooms are
 * single cells. Walls come out long.
 */
final class Division {
  private record Room(int top, int left, int rows, int cols) {}

  private Division() {}

  static void carve(Passages passages, SeededRandom random) {
    int width = passages.board.cols();
    Deque<Room> rooms = new ArrayDeque<>(List.of(new Room(0, 0, passages.board.rows(), width)));
    while (!rooms.isEmpty()) {
      Room room = rooms.pop();
      if (room.rows() * room.cols() == 1) {
        continue;
      }
      // The walls stand already, so only the door is cut.
      if (room.rows() > room.cols() || (room.rows() == room.cols() && random.chance(0.5))) {
        int above = 1 + random.nextInt(room.rows() - 1);
        passages.cut(
            (room.top() + above) * width + room.left() + random.nextInt(room.cols()), Direction.UP);
        rooms.push(new Room(room.top(), room.left(), above, room.cols()));
        rooms.push(new Room(room.top() + above, room.left(), room.rows() - above, room.cols()));
      } else {
        int before = 1 + random.nextInt(room.cols() - 1);
        passages.cut(
            (room.top() + random.nextInt(room.rows())) * width + room.left() + before,
            Direction.LEFT);
        rooms.push(new Room(room.top(), room.left(), room.rows(), before));
        rooms.push(new Room(room.top(), room.left() + before, room.rows(), room.cols() - before));
      }
    }
  }
}
