"""As long as a name may be."""

LONG_NAMES = (
    *("Wilhelmina Warmwater", "Grandma Marguerite-M", "Maximilian Mumblemow"),
    *("Bartholomew Woodward", "Great-uncle Mahmoud!", "Gwendolyn Meadowmere"),
)
