"""Results for people: charts as data, drawn by Plotly and Matplotlib; the HTML report; terminal tables."""
