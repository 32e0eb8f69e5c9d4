"""The model of `cmsim.engines.reference`, compiled. Property tests hold the two to the same completions."""
