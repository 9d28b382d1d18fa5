import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Move;

public class Stays implements ChaseStrategy {
  public String name() {
    return "stays";
  }

  public ChasePlayer start(ChaseProblem problem) {
    return (pony, domokun) -> Move.STAY;
  }
}
