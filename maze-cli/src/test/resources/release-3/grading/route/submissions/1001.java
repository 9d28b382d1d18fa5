import java.util.Optional;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

public class GivesUp implements RoutePlanner {
  public String name() {
    return "gives-up";
  }

  public Optional<Route> plan(RouteProblem problem) {
    return Optional.empty();
  }
}
