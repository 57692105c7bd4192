export { EditView as View } from "../../editor/edit-view";
