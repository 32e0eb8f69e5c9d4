// What only the browser can do: uploads with progress, image downloads, and the address bar.
window.cmsim = {
  keepInAddress(names, values) {
    const url = new URL(location.href);
    names.forEach((name, position) => {
      const value = String(values[position] ?? "");
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    });
    history.replaceState(history.state, "", url);
  },

  // Dash has no plain file input.
  addFileInput(id, tries = 100) {
    const holder = document.getElementById(id);
    if (!holder) {
      if (tries) setTimeout(() => cmsim.addFileInput(id, tries - 1), 50);
      return;
    }
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, ariaLabel: "Trace file" });
    input.onchange = () => {
      if (input.files.length) cmsim.upload(input, holder);
    };
    holder.replaceChildren(input);
  },

  upload(input, holder) {
    const set = (id, props) => {
      if (holder.isConnected) dash_clientside.set_props(id, props); // unless the user has left the page
    };
    const say = (children, className = "") => set("upload-status", { children, className });
    const form = new FormData();
    for (const option of holder.closest(".upload").querySelectorAll(".options [name]")) {
      if (option.value) form.append(option.name, option.value);
    }
    for (const file of input.files) form.append("file", file);

    const request = new XMLHttpRequest();
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      const percent = Math.floor((100 * loaded) / total);
      set("upload-progress", { value: percent, display: "block" });
      say(percent < 100 ? `Uploading: ${percent}%` : "Reading the trace…");
    };
    request.onloadend = () => {
      set("upload-progress", { display: "none" });
      input.value = ""; // so that the same file can be chosen again
      if (request.status === 201) {
        say(`Stored ${request.response.name}: ${request.response.requests.toLocaleString("en")} requests.`);
        set(holder.dataset.result, { data: request.response });
      } else {
        const cause = request.response?.detail ?? "The upload was cut off; the file may be over the server's limit";
        say(`${cause}. Nothing was stored. Correct the file, or see “How to read it”.`, "failed");
      }
    };
    request.open("POST", "/api/v1/traces");
    request.send(form);
  },
};

document.addEventListener("click", ({ target }) => {
  const format = target.dataset?.image;
  const plot = format && target.closest(".chart").querySelector(".js-plotly-plot");
  if (plot) {
    const size = { width: 900, height: plot.layout.height + 80, scale: format === "png" ? 2 : 1 };
    Plotly.downloadImage(plot, { format, filename: "cmsim-chart", ...size });
  }
});
