"""The model of `cmsim.system`, compiled. Property tests hold the two to the same completions."""
