name: The thesis's defaults
trace: wc98-peak
arrivals: {duration: 2s}
