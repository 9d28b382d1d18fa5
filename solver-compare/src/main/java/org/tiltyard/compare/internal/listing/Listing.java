package org.tiltyard.compare.internal.listing;

import java.util.Map;
import java.util.OptionalLong;
import org.tiltyard.compare.internal.profile.CostProfile;

/**
 * A profile with all that is needed to show it.
 *
 * <p>The costliest file comes first. For sources over 80 lines only the parts that ran are shown,
 * and a jar's lines have no text.
 *
 * @param sources the text of each file that the profile's lines name, where there is one
 * @param seed the seed of the problems, if any part of them was random
 */
public record Listing(CostProfile profile, Map<String, String> sources, OptionalLong seed) {}
