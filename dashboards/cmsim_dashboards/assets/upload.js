// Posts a trace's files straight to the API, with progress. upload.py shows the reply.
window.cmsimUpload = {
  files: [], // kept so that they can be read again with other options

  // Dash has no plain file input.
  addFileInput(id, tries = 100) {
    const holder = document.getElementById(id);
    if (!holder) {
      if (tries) setTimeout(() => this.addFileInput(id, tries - 1), 50);
      return;
    }
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, ariaLabel: "Trace file" });
    input.onchange = () => {
      if (!input.files.length) return;
      this.files = [...input.files];
      input.value = ""; // so that the same file can be chosen again
      this.send({ again: false });
    };
    this.files = [];
    holder.replaceChildren(input);
  },

  send({ again }) {
    const box = document.querySelector(".upload");
    const set = (id, props) => {
      if (box.isConnected) dash_clientside.set_props(id, props); // unless the user has left the page
    };
    const form = new FormData();
    for (const option of box.querySelectorAll(".options [name]")) {
      if (option.value) form.append(option.name, option.value);
    }
    for (const file of this.files) form.append("file", file);

    const request = new XMLHttpRequest();
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      const percent = Math.floor((100 * loaded) / total);
      set("upload-progress", { value: percent, display: "block" });
      set("upload-status", { children: percent < 100 ? `Uploading: ${percent}%` : "Reading the trace…" });
    };
    request.onloadend = () => {
      if (request.status === 401) return logInAgain();
      set("upload-progress", { display: "none" });
      set("upload-reply", { data: { stored: request.status === 201, body: request.response, again, at: Date.now() } });
    };
    request.open("POST", "/api/v1/traces");
    request.send(form);
  },
};
